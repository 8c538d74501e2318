- id: itr-nasim-al-saba
  name:
    ar: عطر نسيم الصبا
    en: Itr Nasim al-Saba
    translit: ʻIṭr Nasīm al-ṣabā
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1151ShihabDinAhmadHaymiKawkabani.CitrNasimSaba
  sources:
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: openiti
      at: 1151ShihabDinAhmadHaymiKawkabani.CitrNasimSaba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asdaf-al-mashhuna-bi-l-laali-al-maknuna
  name:
    ar: الأصداف المشحونة باللآلي المكنونة
    en: al-Asdaf al-Mashhuna bi-l-La'ali al-Maknuna
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: idah
      at: 1/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tib-al-samar-fi-awqat-al-sahar
  name:
    ar: طيب السمر في أوقات السحر
    en: Tib al-Samar fi Awqat al-Sahar
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 2/89
      for:
        - author
    - work: hadiyya
      at: 1/173
      for:
        - author
      says:
        name: طيب السمر في تراجم علماء القرن الحادي عشر
  review:
    status: model-labelled
