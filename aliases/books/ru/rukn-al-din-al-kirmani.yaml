- id: al-tajrid-al-rukni
  name:
    ar: التجريد الركني
    en: al-Tajrid al-Rukni
    translit: al-Tajrīd al-Ruknī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/345
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
    - work: kahhala
      at: 5/172
      for:
        - author
      says:
        name: التجريد
  review:
    status: model-labelled

- id: isharat-al-asrar
  name:
    ar: إشارات الأسرار
    en: Isharat al-Asrar
    translit: Ishārāt al-asrār
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
    - work: kahhala
      at: 5/172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-rukn-al-din-al-kirmani
  name:
    ar: الإيضاح لركن الدين الكرماني
    en: al-Idah li-Rukn al-Din al-Kirmani
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/172
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
    - work: kashf
      at: 1/211
      for:
        - name
        - author
  review:
    status: model-labelled
