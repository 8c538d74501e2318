- id: al-burhan-al-muharrar
  name:
    ar: البرهان المحرر لمعرفة مسألة الحوض المربع والمدور
    en: al-Burhan al-Muharrar li-Ma'rifat Mas'alat al-Hawd al-Murabba wa-l-Mudawwar
    translit: al-Burhān al-muḥarrar li-maʻrifat masʼalat al-ḥawḍ al-murabbaʻ wa-al-mudawwar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
    - work: kahhala
      at: 5/259
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fiqh-al-muluk-wa-miftah-al-ritaj-al-mursad
  name:
    ar: فقه الملوك ومفتاح الرتاج المرصد على خزانة كتاب الخراج
    en: Fiqh al-Muluk wa-Miftah al-Ritaj al-Mursad ala Khizanat Kitab al-Kharaj
    translit: Fiqh al-mulūk wa-miftāḥ al-ritāj al-murṣad ʻalá khizānat Kitāb al-Kharāj
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 5/259
      for:
        - name
        - author
  review:
    status: model-labelled
