- id: al-nihaya-fi-gharib-al-hadith
  name:
    ar: النهاية في غريب الحديث والأثر
    en: al-Nihaya fi Gharib al-Hadith
    translit: al-Nihāyah fī gharīb al-ḥadīth wa-al-athar
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - النهاية
      - النهاية في غريب الحديث
    english-gloss:
      - The Ultimate in the Rare Words of Hadith
  editions:
    - shamela: 23691
  ids:
    openiti: 0606IbnAthirMajdDin.NihayaFiGharib
  sources:
    - work: hadiyya
      at: 2/3
      for:
        - name
        - author
    - work: kahhala
      at: 8/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-usul
  name:
    ar: جامع الأصول في أحاديث الرسول
    en: Jami al-Usul
    translit: Jāmiʻ al-uṣūl fī aḥādīth al-Rasūl
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - جامع الأصول
    english-gloss:
      - The Compendium of the Sources on the Hadiths of the Messenger
  editions:
    - shamela: 25800
      publisher: مكتبة الحلواني
  ids:
    openiti: 0606IbnAthirMajdDin.JamicUsul
  sources:
    - work: kashf
      at: 1/535
      for:
        - author
    - work: kahhala
      at: 8/174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shafi-fi-sharh-musnad-al-shafii
  name:
    ar: الشافي في شرح مسند الشافعي
    en: al-Shafi fi Sharh Musnad al-Shafi'i
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13241
      editor: أحمد بن سليمان وأبو تميم ياسر بن إبراهيم
      publisher: مكتبة الرشد
      place: الرياض
      year: 1426/2005
      volumes: 5
  relations:
    commentary-on:
      - musnad-al-shafii
  ids:
    openiti: 0606IbnAthirMajdDin.Shafi
  sources:
    - work: kashf
      at: 2/1683
      for:
        - author
    - work: hadiyya
      at: 2/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badi-fi-ilm-al-arabiyya
  name:
    ar: البديع في علم العربية
    en: al-Badi fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 17905
      editor: فتحي أحمد علي الدين
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1420
  ids:
    openiti: 0606IbnAthirMajdDin.Badic
  sources:
    - work: shamela
      at: "17905"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-rasail-li-majd-al-din-ibn-al-athir
  name:
    ar: ديوان الرسائل لمجد الدين ابن الأثير
    en: Diwan al-Rasa'il li-Majd al-Din ibn al-Athir
    translit: Dīwān al-rasāʼil li-Majd al-Dīn ibn al-Athīr
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/789
      for:
        - name
        - author
    - work: hadiyya
      at: 2/3
      for:
        - name
        - author
    - work: kahhala
      at: 8/174
      for:
        - name
        - author
    - work: tdv
      at: ibnul-esir-mecduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-fi-manaqib-al-akhyar
  name:
    ar: المختار في مناقب الأخيار
    en: al-Mukhtar fi Manaqib al-Akhyar
    translit: al-Mukhtār fī manāqib al-akhyār
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1623
      for:
        - author
      says:
        name: المختار في مناقب الأبرار
    - work: hadiyya
      at: 2/3
      for:
        - author
      says:
        name: المختار في مناقب الأبرار
    - work: tdv
      at: ibnul-esir-mecduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-al-jam-bayna-al-kashf-wa-al-kashshaf
  name:
    ar: الإنصاف في الجمع بين الكشف والكشاف
    en: al-Insaf fi al-Jam bayna al-Kashf wa-l-Kashshaf
    translit: al-Inṣāf fī al-jamʻ bayna al-Kashf wa-al-Kashshāf
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/182
      for:
        - author
    - work: tdv
      at: ibnul-esir-mecduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustafa-wa-al-mukhtar
  name:
    ar: المصطفى والمختار في الأدعية والأذكار
    en: al-Mustafa wa-l-Mukhtar fi al-Ad'iya wa-l-Adhkar
    translit: al-Muṣṭafá wa-al-mukhtār fī al-adʻiyah wa-al-adhkār
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1711
      for:
        - name
        - author
    - work: hadiyya
      at: 2/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-wa-l-laali
  name:
    ar: الجواهر واللآلي من إملاء المولى الوزير الجلالي
    en: al-Jawahir wa-l-La'ali min Imla al-Mawla al-Wazir al-Jalali
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kashf
      at: 1/618
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahir-fi-al-nahw-majd-al-din-ibn-al-athir
  name:
    ar: الباهر في النحو لمجد الدين ابن الأثير
    en: al-Bahir fi al-Nahw li-Majd al-Din Ibn al-Athir
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/2
      for:
        - name
        - author
    - work: kashf
      at: 1/219
      for:
        - name
        - author
  review:
    status: model-labelled
