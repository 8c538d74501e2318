id: abu-sulayman-al-talati
name:
  ar: أبو سليمان التلاتي
  en: Abu Sulayman al-Talati
  translit: Abū Sulaymān al-Talātī
died: 967
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - ifriqiya
aliases:
  full:
    - داود بن إبراهيم
  nisba:
    - الجربي
ids:
  tdv: telati-ebu-suleyman
sources:
  - work: tdv
    at: telati-ebu-suleyman
    for:
      - name
      - died
review:
  status: model-labelled
