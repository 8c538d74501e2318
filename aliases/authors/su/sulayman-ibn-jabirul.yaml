id: sulayman-ibn-jabirul
name:
  ar: سليمان بن جبيرول
  en: Sulayman ibn Jabirul
  translit: Sulaymān ibn Jabīrūl
died: about 450
prominence: 3
tradition: jewish
regions:
  - andalus
aliases:
  exonym:
    - Solomon ibn Gabirol
    - Avicebron
    - Avencebrol
ids:
  tdv: ibn-cebirol
review:
  status: model-labelled
