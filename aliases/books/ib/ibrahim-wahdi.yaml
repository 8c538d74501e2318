- id: al-itisam-fi-sharh-abyat-al-isam
  name:
    ar: الاعتصام في شرح أبيات العصام
    en: al-I'tisam fi Sharh Abyat al-Isam
    translit: al-Iʻtiṣām fī sharḥ abyāt al-ʻIṣām
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/37
      for:
        - name
        - author
    - work: kahhala
      at: 1/114
      for:
        - name
        - author
    - work: tdv
      at: vahdi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sami-ala-abyat-al-jami
  name:
    ar: السامي على أبيات الجامي
    en: al-Sami ala Abyat al-Jami
    translit: al-Sāmī ʻalá abyāt al-Jāmī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/37
      for:
        - name
        - author
    - work: tdv
      at: vahdi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajrid-bi-awn-al-rabb-al-majid
  name:
    ar: التجريد بعون الرب المجيد
    en: al-Tajrid bi-Awn al-Rabb al-Majid
  genres:
    - biography
  prominence: 1
  relations:
    abridgement-of:
      - wafayat-al-ayan
  sources:
    - work: kahhala
      at: 1/114
      for:
        - author
    - work: hadiyya
      at: 1/37
      for:
        - author
    - work: idah
      at: 1/228
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-albab-fi-hilyat-al-anbiya-wa-l-ashab
  name:
    ar: تحفة الألباب في حلية الأنبياء والأصحاب
    en: Tuhfat al-Albab fi Hilyat al-Anbiya wa-l-Ashab
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/114
      for:
        - name
        - author
    - work: hadiyya
      at: 1/37
      for:
        - name
        - author
    - work: idah
      at: 1/242
      for:
        - name
        - author
  review:
    status: model-labelled
