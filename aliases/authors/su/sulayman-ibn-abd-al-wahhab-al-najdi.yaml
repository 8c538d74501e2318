id: sulayman-ibn-abd-al-wahhab-al-najdi
name:
  ar: سليمان بن عبد الوهاب النجدي
  en: Sulayman ibn Abd al-Wahhab al-Najdi
  translit: Sulaymān ibn ʻAbd al-Wahhāb al-Najdī
died: about 1210
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - najd
ids:
  openiti: 1210SulaymanAkhIbnCabdWahhab
sources:
  - work: openiti
    at: 1210SulaymanAkhIbnCabdWahhab
    for:
      - name
review:
  status: model-labelled
