id: sulayman-dhati
name:
  ar: سليمان ذاتي
  en: Sulayman Dhati
  translit: Sulaymān Dhātī
died: 12th century
prominence: 1
fields:
  - sufi
  - poet
aliases:
  regional:
    - Süleyman Zâtî
ids:
  tdv: suleyman-zati
sources:
  - work: tdv
    at: suleyman-zati
    for:
      - name
review:
  status: model-labelled
