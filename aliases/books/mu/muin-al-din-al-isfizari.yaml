- id: rawdat-al-jannat-fi-awsaf-madinat-harat
  name:
    ar: روضات الجنات في أوصاف مدينة هرات
    en: Rawdat al-Jannat fi Awsaf Madinat Harat
    translit: Rawḍāt al-jannāt fī awṣāf madīnat Harāt
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/225
      for:
        - author
    - work: kahhala
      at: 10/200
      for:
        - author
    - work: tdv
      at: muinuddin-i-isfizari
      for:
        - name
        - author
  review:
    status: model-labelled
