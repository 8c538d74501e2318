- id: al-fath-al-wahbi-fi-sharh-tarikh-abi-nasr-al-utbi
  name:
    ar: الفتح الوهبي في شرح تاريخ أبي نصر العتبي
    en: al-Fath al-Wahbi fi Sharh Tarikh Abi Nasr al-Utbi
    translit: al-Fatḥ al-wahbī fī sharḥ Tārīkh Abī Naṣr al-ʻUtbī
  genres:
    - history
  prominence: 1
  relations:
    commentary-on:
      - al-tarikh-al-yamini
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - author
      says:
        name: الفتح الوهبي في شرح تاريخ العتبى
    - work: idah
      at: 2/176
      for:
        - author
      says:
        name: الفتح الوهبى في شرح تاريخ العتبى
    - work: kahhala
      at: 2/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idaat-al-darari
  name:
    ar: إضاءة الدراري لشرح صحيح البخاري
    en: Ida'at al-Darari li-Sharh Sahih al-Bukhari
    translit: Iḍāʼat al-darārī li-sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 1/94
      for:
        - name
        - author
    - work: kahhala
      at: 2/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-fadail-al-sham-ahmad-al-manini
  name:
    ar: الإعلام بفضائل الشام
    en: al-I'lam bi-Fada'il al-Sham
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/15
      for:
        - name
        - author
    - work: hadiyya
      at: 1/176
      for:
        - author
    - work: idah
      at: 1/103
      for:
        - author
  review:
    status: model-labelled

- id: al-faraid-al-saniyya-fi-al-fawaid-al-nahwiyya
  name:
    ar: الفرائد السنية في الفوائد النحوية
    en: al-Fara'id al-Saniyya fi al-Fawa'id al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 2/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istinzal-al-nasr-bi-l-tawassul-bi-ahl-badr
  name:
    ar: استنزال النصر بالتوسل بأهل بدر
    en: Istinzal al-Nasr bi-l-Tawassul bi-Ahl Badr
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-muhtaj-li-marifat-manasik-al-hajj
  name:
    ar: بلغة المحتاج لمعرفة مناسك الحاج
    en: Bulghat al-Muhtaj li-Ma'rifat Manasik al-Hajj
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 1/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-munazzam
  name:
    ar: العقد المنظم في قوله تعالى واذكر في الكتاب مريم
    en: al-Iqd al-Munazzam fi Qawlihi Ta'ala wa-Dhkur fi al-Kitab Maryam
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - author
      says:
        name: العقد المنظم في قوله واذكر في الكتاب مريم
    - work: idah
      at: 2/111
      for:
        - author
      says:
        name: العقد المنظم في قوله واذكر في الكتاب مريم
  review:
    status: model-labelled

- id: fath-al-qarib-bi-sharh-mawahib-al-mujib
  name:
    ar: فتح القريب بشرح مواهب المجيب
    en: Fath al-Qarib bi-Sharh Mawahib al-Mujib
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 2/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mannan-sharh-al-fawz-wa-l-aman
  name:
    ar: فتح المنان شرح الفوز والأمان في مدح صاحب الزمان
    en: Fath al-Mannan Sharh al-Fawz wa-l-Aman fi Madh Sahib al-Zaman
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 2/174
      for:
        - name
        - author
  review:
    status: model-labelled
