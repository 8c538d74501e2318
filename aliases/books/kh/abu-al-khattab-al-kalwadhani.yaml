- id: al-tamhid-fi-usul-al-fiqh
  name:
    ar: التمهيد في أصول الفقه
    en: al-Tamhid fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 14103
      publisher: جامعة أم القرى
      year: 1406/1985
      volumes: 4
  ids:
    openiti: 0510AbuKhattabKalwadhani.TamhidhFiUsulFiqh
  sources:
    - work: idah
      at: 1/321
      for:
        - author
    - work: hadiyya
      at: 2/6
      for:
        - author
    - work: kahhala
      at: 8/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-al-kalwadhani
  name:
    ar: الهداية على مذهب الإمام أحمد
    en: al-Hidaya ala Madhhab al-Imam Ahmad
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - الهداية
  editions:
    - shamela: 26094
      editor: عبد اللطيف هميم وماهر ياسين الفحل
      publisher: مؤسسة غراس
      year: 1425/2004
      volumes: 1
  ids:
    openiti: 0510AbuKhattabKalwadhani.Hidaya
  sources:
    - work: kashf
      at: 2/2022
      for:
        - author
  review:
    status: model-labelled

- id: al-intisar-fi-al-masail-al-kibar
  name:
    ar: الانتصار في المسائل الكبار
    en: al-Intisar fi al-Masa'il al-Kibar
    translit: al-Intiṣār fī al-masāʼil al-kibār
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
    - work: idah
      at: 1/130
      for:
        - name
        - author
    - work: kahhala
      at: 8/188
      for:
        - name
        - author
    - work: tdv
      at: kelvezani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ruus-al-masail-li-al-kalwadhani
  name:
    ar: رؤوس المسائل للكلوذاني
    en: Ru'us al-Masa'il li-l-Kalwadhani
    translit: Ruʼūs al-masāʼil lil-Kalwadhānī
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - author
    - work: idah
      at: 1/547
      for:
        - author
    - work: kahhala
      at: 8/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahdhib-fi-al-faraid
  name:
    ar: التهذيب في الفرائض
    en: al-Tahdhib fi al-Fara'id
    translit: al-Tahdhīb fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
    - work: kahhala
      at: 8/188
      for:
        - name
        - author
    - work: tdv
      at: kelvezani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manzuma-al-daliyya-li-al-kalwadhani
  name:
    ar: المنظومة الدالية للكلوذاني
    en: al-Manzuma al-Daliyya li-l-Kalwadhani
    translit: al-Manẓūmah al-dālīyah lil-Kalwadhānī
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0510AbuKhattabKalwadhani.ManzumaDaliya
  sources:
    - work: openiti
      at: 0510AbuKhattabKalwadhani.ManzumaDaliya
      for:
        - name
        - author
  review:
    status: model-labelled
