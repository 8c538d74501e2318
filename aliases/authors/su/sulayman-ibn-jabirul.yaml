id: sulayman-ibn-jabirul
name:
  ar: سليمان بن جبيرول
  en: Sulayman ibn Jabirul
  translit: Sulaymān ibn Jabīrūl
died: about 450
prominence: 3
tradition: jewish
fields:
  - poet
  - philosopher
regions:
  - andalus
aliases:
  exonym:
    - Solomon ibn Gabirol
    - Avicebron
    - Avencebrol
ids:
  tdv: ibn-cebirol
sources:
  - work: tdv
    at: ibn-cebirol
    for:
      - name
review:
  status: model-labelled
