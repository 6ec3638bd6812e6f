export const QUESTION_SCHEMA = '';
