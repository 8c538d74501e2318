id: ibn-al-saigh-al-judhami
name:
  ar: ابن الصائغ الجذامي
  en: Ibn al-Sa'igh al-Judhami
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
