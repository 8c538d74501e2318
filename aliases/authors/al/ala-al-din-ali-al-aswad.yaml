id: ala-al-din-ali-al-aswad
name:
  ar: علاء الدين علي الأسود
  en: Ala al-Din Ali al-Aswad
  translit: ʻAlāʼ al-Dīn ʻAlī al-Aswad
died: 800
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  regional:
    - Alâeddin Ali Esved
ids:
  tdv: alaeddin-ali-esved
sources:
  - work: tdv
    at: alaeddin-ali-esved
    for:
      - name
      - died
review:
  status: model-labelled
