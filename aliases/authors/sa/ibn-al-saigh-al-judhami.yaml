id: ibn-al-saigh-al-judhami
name:
  ar: ابن الصائغ الجذامي
  en: Ibn al-Sa'igh al-Judhami
born: 645
died: 720
prominence: 1
aliases:
  full:
    - محمد بن حسن بن سباع بن أبي بكر
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
ids:
  shamela: 1501
  openiti: 0720IbnSaigh
sources:
  - work: kahhala
    at: 9/192
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/145
    for:
      - born
    says:
      died: 722
  - work: shamela
    for:
      - died
review:
  status: model-labelled
