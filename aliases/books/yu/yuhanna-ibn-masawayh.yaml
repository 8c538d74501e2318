- id: al-nawadir-al-tibbiyya
  name:
    ar: النوادر الطبية
    en: al-Nawadir al-Tibbiyya
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled

- id: daghal-al-ayn
  name:
    ar: دغل العين
    en: Daghal al-Ayn
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled

- id: ilaj-al-nisa-allawati-la-yahbalna
  name:
    ar: علاج النساء اللواتي لا يحبلن
    en: Ilaj al-Nisa Allawati la Yahbalna
    translit: ʻIlāj al-nisāʼ allawātī lā yaḥbalna
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/515
      for:
        - author
    - work: kahhala
      at: 13/263
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-madarr-al-aghdhiya-li-yuhanna-ibn-masawayh
  name:
    ar: دفع مضار الأغذية ليوحنا بن ماسويه
    en: Daf Madarr al-Aghdhiya li-Yuhanna ibn Masawayh
    translit: Dafʻ maḍārr al-aghdhiyah li-Yūḥannā ibn Māsawayh
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/515
      for:
        - author
    - work: kahhala
      at: 13/263
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-tib-al-mufrada
  name:
    ar: جواهر الطيب المفردة
    en: Jawahir al-Tib al-Mufrada
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/263
      for:
        - author
    - work: tdv
      at: yuhanna-b-maseveyh
      for:
        - name
        - author
  review:
    status: model-labelled
