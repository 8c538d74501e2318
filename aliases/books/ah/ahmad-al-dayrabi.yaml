- id: ghayat-al-maqsud-li-man-yataata-al-uqud
  name:
    ar: غاية المقصود لمن يتعاطى العقود
    en: Ghayat al-Maqsud li-man Yata'ata al-Uqud
    translit: Ghāyat al-maqṣūd li-man yataʻāṭá al-ʻuqūd
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/172
      for:
        - name
        - author
    - work: idah
      at: 2/142
      for:
        - name
        - author
    - work: kahhala
      at: 2/30
      for:
        - name
        - author
    - work: tdv
      at: deyrebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-malik-al-jawad
  name:
    ar: فتح الملك الجواد بتسهيل قسمة التركات على بعض العباد
    en: Fath al-Malik al-Jawad bi-Tashil Qismat al-Tarikat ala Ba'd al-Ibad
    translit: Fatḥ al-Malik al-Jawād bi-tashīl qismat al-tarikāt ʻalá baʻḍ al-ʻibād
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/172
      for:
        - name
        - author
    - work: idah
      at: 2/173
      for:
        - name
        - author
    - work: tdv
      at: deyrebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maram-fima-yataallaq-bi-ankihat-al-anam
  name:
    ar: غاية المرام فيما يتعلق بأنكحة الأنام
    en: Ghayat al-Maram fima Yata'allaq bi-Ankihat al-Anam
    translit: Ghāyat al-marām fīmā yataʻallaq bi-ankiḥat al-anām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/172
      for:
        - name
        - author
    - work: idah
      at: 2/141
      for:
        - name
        - author
    - work: tdv
      at: deyrebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mukhtar-fima-yataallaq
  name:
    ar: القول المختار فيما يتعلق بأبوي النبي المختار
    en: al-Qawl al-Mukhtar fima Yata'allaq bi-Abaway al-Nabi al-Mukhtar
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 2/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/172
      for:
        - name
        - author
    - work: idah
      at: 2/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-murad-li-man-qasurat-himmatuh-min-al-ibad
  name:
    ar: غاية المراد لمن قصرت همته من العباد
    en: Ghayat al-Murad li-man Qasurat Himmatuh min al-Ibad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/172
      for:
        - name
        - author
    - work: idah
      at: 2/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-aziz-al-ghaffar
  name:
    ar: فتح العزيز الغفار بالكلام على آخر شرح غاية الاختصار
    en: Fath al-Aziz al-Ghaffar bi-l-Kalam ala Akhir Sharh Ghayat al-Ikhtisar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/172
      for:
        - author
      says:
        name: فتح العزيز الغفار بالكلام على آخر شرح بالاختصار في الفروع
    - work: idah
      at: 2/166
      for:
        - name
        - author
  review:
    status: model-labelled
