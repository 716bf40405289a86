import { expose } from 'comlink';
import { type Library, languageService } from './language-service';

/** Put in by the site's build, as JSON. */
declare const LIBRARY: string;

expose(languageService(JSON.parse(LIBRARY) as Library));
