id: murad-ibn-yusuf-al-azhari
name:
  ar: مراد بن يوسف الأزهري
  en: Murad ibn Yusuf al-Azhari
  translit: Murād ibn Yūsuf al-Azharī
died: about 1030
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - مراد بن يوسف
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 12/215
    for:
      - name
    says:
      died: 1030
  - work: hadiyya
    at: 2/424
    for:
      - name
    says:
      died: 1030
review:
  status: model-labelled
