/** A version 1 link. Every release must open it, so it never changes. */
export const FIXED_LINK =
  '#v1=eJxFjksKwjAURbcS7sRJoBRHpktwCdZBsK82NnkpeakfxKkLcOweXER34kqkiDg8h3PhXrGLDcGgKNT05Ok1o3rfH0qyvUjNLgwxZdXEZClEVm2KQS3ymPjkhIqfX1Q10_mbUmtH_59UNUNjsMkGgbmCmIIjgUG5gob0zvu18342m1Ivt9CIR0odWQ-DnEbCTYN473h-2rhDLzlZaHSOs8C01gvdPgupSI4';

/** What version 1 left in `localStorage`. Every release must read it, so it never changes. */
export const FIXED_STORAGE = {
  'turnwise/v1/answers': '{"bound":{"code":"// my bound","isFinished":true}}',
  'turnwise/v1/drafts':
    '[{"address":"#v1=x","setup":{"code":"// newer","params":{"hp":"3"},"engine":"dp","hints":false},"isUnread":false,"changed":5},{"address":"?draft=4","setup":{"code":"// older","params":{},"engine":"","hints":true},"isUnread":true,"changed":4}]',
};
