id: ibn-kamal-pasha
name:
  ar: ابن كمال باشا
  en: Ibn Kamal Pasha
died: 940
prominence: 3
aliases:
  known-as:
    - كمال باشا زاده
  full:
    - أحمد بن سليمان بن كمال باشا
  laqab:
    - شمس الدين
  nisba:
    - الرومي
    - الحنفي
  regional:
    - Kemalpaşazade
    - İbn Kemal
ids:
  shamela: 1592
  openiti: 0940IbnSulaymanIbnKamalBasha
review:
  status: model-labelled
