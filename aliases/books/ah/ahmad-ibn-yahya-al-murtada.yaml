- id: al-azhar-fi-fiqh-al-aimma
  name:
    ar: الأزهار في فقه الأئمة الأطهار
    en: al-Azhar fi Fiqh al-A'imma al-Athar
    translit: al-Azhār fī fiqh al-aʼimmah al-aṭhār
  genres:
    - zaydi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الأزهار
    popular-name:
      - متن الأزهار
  note: "Shamela has no separate copy, but has a commentary on it: al-Sayl al-Jarrar."
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: kahhala
      at: 2/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-zakhkhar-ibn-al-murtada
  name:
    ar: البحر الزخار الجامع لمذاهب علماء الأمصار
    en: al-Bahr al-Zakhkhar al-Jami li-Madhahib Ulama al-Amsar
    translit: al-Baḥr al-zakhkhār al-jāmiʻ li-madhāhib ʻulamāʼ al-amṣār
  genres:
    - zaydi-fiqh
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر الزخار
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: fihrist
      at: work_410
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-al-mutazila-ibn-al-murtada
  name:
    ar: طبقات المعتزلة
    en: Tabaqat al-Mu'tazila
  genres:
    - biography
    - sects
  prominence: 2
  aliases:
    english-gloss:
      - The Classes of the Mu'tazilites
  review:
    status: model-labelled

- id: minhaj-al-wusul-ila-miyar-al-uqul
  name:
    ar: منهاج الوصول إلى معيار العقول
    en: Minhaj al-Wusul ila Mi'yar al-Uqul
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-ghayth-al-midrar
  name:
    ar: الغيث المدرار
    en: al-Ghayth al-Midrar
  genres:
    - zaydi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-azhar-fi-fiqh-al-aimma
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyadat-al-afham
  name:
    ar: رياضة الأفهام في لطيف الكلام
    en: Riyadat al-Afham fi Latif al-Kalam
    translit: Riyāḍat al-afhām fī laṭīf al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - author
    - work: tdv
      at: ibnul-murtaza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takmilat-al-ahkam
  name:
    ar: تكملة الأحكام
    en: Takmilat al-Ahkam
    translit: Takmilat al-aḥkām
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0840MahdiAhmadIbnYahyaHasani.TakmilatAhkam
  sources:
    - work: openiti
      at: 0840MahdiAhmadIbnYahyaHasani.TakmilatAhkam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-zahir
  name:
    ar: الكوكب الزاهر في شرح مقدمة طاهر
    en: al-Kawkab al-Zahir fi Sharh Muqaddimat Tahir
    translit: al-Kawkab al-zāhir fī sharḥ Muqaddimat Ṭāhir
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-muqaddima-fi-al-nahw-li-ibn-babashadh
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: kahhala
      at: 2/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munya-wa-l-amal-fi-sharh-al-milal-wa-l-nihal
  name:
    ar: المنية والأمل في شرح الملل والنحل
    en: al-Munya wa-l-Amal fi Sharh al-Milal wa-l-Nihal
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - المنية والأمل
  sources:
    - work: hadiyya
      at: 1/125
      for:
        - name
        - author
    - work: idah
      at: 2/598
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qalaid-fi-tashih-al-aqaid
  name:
    ar: القلائد في تصحيح العقائد
    en: al-Qala'id fi Tashih al-Aqa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1354
      for:
        - author
      says:
        name: القلائد في العقائد في تصحيح العقائد
  review:
    status: model-labelled

- id: nukat-al-faraid-fi-marifat-al-malik-al-wahid
  name:
    ar: نكت الفرائد في معرفة الملك الواحد
    en: Nukat al-Fara'id fi Ma'rifat al-Malik al-Wahid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-maani-jawharat-al-usul
  name:
    ar: الفصول في معاني جوهرة الأصول
    en: al-Fusul fi Ma'ani Jawharat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/206
      for:
        - name
        - author
  review:
    status: model-labelled
