- id: mishkat-al-anwar-li-ahmad-ibn-abd-allah-bafadl
  name:
    ar: مشكاة الأنوار لأحمد بن عبد الله بافضل
    en: Mishkat al-Anwar li-Ahmad ibn Abd Allah Bafadl
    translit: Mishkāt al-anwār li-Aḥmad ibn ʻAbd Allāh Bāfaḍl
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kahhala
      at: 1/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-ala-al-irshad
  name:
    ar: النكت على الإرشاد
    en: al-Nukat ala al-Irshad
    translit: al-Nukat ʻalá al-Irshād
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/140
      for:
        - name
        - author
    - work: kahhala
      at: 1/295
      for:
        - name
        - author
  review:
    status: model-labelled
