/** A version 1 link. Every release must open it, so it never changes. */
export const FIXED_LINK =
  '#v1=eJxFjksKwjAURbcS7sRJoBRHpktwCdZBsK82NnkpeakfxKkLcOweXER34kqkiDg8h3PhXrGLDcGgKNT05Ok1o3rfH0qyvUjNLgwxZdXEZClEVm2KQS3ymPjkhIqfX1Q10_mbUmtH_59UNUNjsMkGgbmCmIIjgUG5gob0zvu18342m1Ivt9CIR0odWQ-DnEbCTYN473h-2rhDLzlZaHSOs8C01gvdPgupSI4';
