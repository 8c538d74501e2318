- id: majma-al-bahrayn-wa-jawahir-al-habrayn
  name:
    ar: مجمع البحرين وجواهر الحبرين
    en: Majma al-Bahrayn wa-Jawahir al-Habrayn
    translit: Majmaʻ al-baḥrayn wa-jawāhir al-ḥabrayn
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 2/527
      for:
        - name
        - author
    - work: kahhala
      at: 13/230
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kirmani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsud-min-tuhfat-al-mawdud
  name:
    ar: المقصود من تحفة المودود
    en: al-Maqsud min Tuhfat al-Mawdud
    translit: al-Maqṣūd min Tuḥfat al-mawdūd
  genres:
    - fiqh-topics
  prominence: 1
  relations:
    abridgement-of:
      - tuhfat-al-mawdud
  sources:
    - work: hadiyya
      at: 2/527
      for:
        - name
        - author
    - work: idah
      at: 2/547
      for:
        - name
        - author
    - work: kahhala
      at: 13/230
      for:
        - name
        - author
  review:
    status: model-labelled
