- id: al-tabaqat-al-kubra-al-sharani
  name:
    ar: لواقح الأنوار في طبقات الأخيار
    en: Lawaqih al-Anwar fi Tabaqat al-Akhyar
    translit: Lawāqiḥ al-anwār fī ṭabaqāt al-akhyār
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    popular-name:
      - الطبقات الكبرى
      - طبقات الشعراني
  translations:
    - language: tr
      title: Veliler Ansiklopedisi
  ids:
    openiti: 0973CabdWahhabShacrani.LawaqihAnwar
  sources:
    - work: kashf
      at: 2/1567
      for:
        - author
    - work: hadiyya
      at: 1/641
      for:
        - author
    - work: kahhala
      at: 6/218
      for:
        - name
        - author
    - work: fihrist
      at: work_278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mizan-al-kubra
  name:
    ar: الميزان الكبرى
    en: al-Mizan al-Kubra
    translit: al-Mīzān al-kubrá
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    popular-name:
      - ميزان الشعراني
  translations:
    - language: fr
      title: Balance de la loi musulmane
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - author
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-jawahir
  name:
    ar: اليواقيت والجواهر في بيان عقائد الأكابر
    en: al-Yawaqit wa-l-Jawahir
  genres:
    - creed
    - sufism
  prominence: 2
  aliases:
    short-title:
      - اليواقيت والجواهر
  sources:
    - work: kashf
      at: 2/2054
      for:
        - name
        - author
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-mughtarrin
  name:
    ar: تنبيه المغترين
    en: Tanbih al-Mughtarrin
  genres:
    - sufism
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/488
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-minan-wa-al-akhlaq
  name:
    ar: لطائف المنن والأخلاق
    en: Lata'if al-Minan wa-l-Akhlaq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1555
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: fihrist
      at: work_6802
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawaqih-al-anwar-al-qudsiyya
  name:
    ar: لواقح الأنوار القدسية في بيان العهود المحمدية
    en: Lawaqih al-Anwar al-Qudsiyya
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - العهود المحمدية
  sources:
    - work: kashf
      at: 2/1687
      for:
        - author
    - work: hadiyya
      at: 1/642
      for:
        - author
  review:
    status: model-labelled
