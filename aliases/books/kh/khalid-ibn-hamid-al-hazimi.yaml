- id: al-athar-al-tarbawiyya-li-dirasat-al-lugha-al-arabiyya
  name:
    ar: الآثار التربوية لدراسة اللغة العربية
    en: al-Athar al-Tarbawiyya li-Dirasat al-Lugha al-Arabiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 8709
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled

- id: al-tarbiya-al-ibdaiyya
  name:
    ar: التربية الإبداعية في منظور التربية الإسلامية
    en: al-Tarbiya al-Ibda'iyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10288
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled

- id: al-sabq-al-tarbawi
  name:
    ar: السبق التربوي مفهومه ومنهجه ومعالمه في ضوء النهج الإسلامي
    en: al-Sabq al-Tarbawi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10397
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: mustalah-falsafat-al-tarbiya
  name:
    ar: مصطلح فلسفة التربية في ضوء المنهج الإسلامي
    en: Mustalah Falsafat al-Tarbiya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1988
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
