- id: quradat-al-dhahab-fi-dhikr-liam-al-arab
  name:
    ar: قراضة الذهب في ذكر لئام العرب
    en: Quradat al-Dhahab fi Dhikr Li'am al-Arab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/170
      for:
        - name
        - author
    - work: hadiyya
      at: 2/1
      for:
        - name
        - author
  review:
    status: model-labelled
