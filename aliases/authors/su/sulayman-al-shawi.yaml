id: sulayman-al-shawi
name:
  ar: سليمان الشاوي
  en: Sulayman al-Shawi
  translit: Sulaymān al-Shāwī
died: 1209
prominence: 1
fields:
  - litterateur
regions:
  - iraq
ids:
  openiti: 1209SulaymanBakShawi
sources:
  - work: openiti
    at: 1209SulaymanBakShawi
    for:
      - name
      - died
review:
  status: model-labelled
