id: sidi-ali-rais
name:
  ar: سيدي علي رئيس
  en: Sidi Ali Ra'is
  translit: Sīdī ʻAlī Raʼīs
died: 970
prominence: 2
fields:
  - geographer
  - astronomer
regions:
  - anatolia
aliases:
  regional:
    - Seydi Ali Reis
ids:
  tdv: seydi-ali-reis
sources:
  - work: tdv
    at: seydi-ali-reis
    for:
      - name
      - died
review:
  status: model-labelled
