id: muhammad-karam-shah-al-azhari
name:
  ar: محمد كرم شاه الأزهري
  en: Muhammad Karam Shah al-Azhari
died: 1418
prominence: 2
school: hanafi
regions:
  - south-asia
ids:
  tdv: ezheri-muhammed-kerem-sah
sources:
  - work: tdv
    at: ezheri-muhammed-kerem-sah
    for:
      - name
review:
  status: model-labelled
