id: al-samawal-ibn-adiya
name:
  ar: السموأل بن عادياء
  en: al-Samaw'al ibn Adiya
  translit: al-Samawʼal ibn ʻĀdiyāʼ
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - السموأل بن غريض بن عادياء
  nisba:
    - الأزدي
sources:
  - work: openiti
    at: 0001SamawalIbnCadiya
    for:
      - name
review:
  status: model-labelled
