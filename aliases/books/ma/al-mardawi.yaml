- id: al-insaf-al-mardawi
  name:
    ar: الإنصاف في معرفة الراجح من الخلاف
    en: al-Insaf fi Ma'rifat al-Rajih min al-Khilaf
    translit: al-Inṣāf fī maʻrifat al-rājiḥ min al-khilāf
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإنصاف
  editions:
    - shamela: 21609
      editor: محمد حامد الفقي
      publisher: مطبعة السنة المحمدية
      year: 1374/1955
      volumes: 12
      canonical: true
      reason: The twelve-volume printing whose volume and page numbers are usually cited.
    - shamela: 19228
      editor: عبد الله بن عبد المحسن التركي وعبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1415/1995
      volumes: 30
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0885CalaDinMardawi.Insaf
  sources:
    - work: idah
      at: 1/134
      for:
        - name
        - author
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: kahhala
      at: 7/102
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-manqul
  name:
    ar: تحرير المنقول وتهذيب علم الأصول
    en: Tahrir al-Manqul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تحرير المنقول
  editions:
    - shamela: 16983
      editor: عبد الله هاشم وهشام العربي
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1434/2013
  ids:
    openiti: 0885CalaDinMardawi.TahrirManqul
  sources:
    - work: kashf
      at: 1/357
      for:
        - author
    - work: hadiyya
      at: 1/736
      for:
        - author
    - work: kahhala
      at: 7/102
      for:
        - author
  review:
    status: model-labelled

- id: al-tahbir-sharh-al-tahrir
  name:
    ar: التحبير شرح التحرير
    en: al-Tahbir Sharh al-Tahrir
    translit: al-Taḥbīr sharḥ al-Taḥrīr
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6336
      editor: عبد الرحمن الجبرين وعوض القرني وأحمد السراح
      publisher: مكتبة الرشد
      place: الرياض
      year: 1421/2000
      volumes: 8
  relations:
    commentary-on:
      - tahrir-al-manqul
  ids:
    openiti: 0885CalaDinMardawi.TahbirSharhTahrir
  sources:
    - work: kahhala
      at: 7/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanqih-al-mushbi
  name:
    ar: التنقيح المشبع في تحرير أحكام المقنع
    en: al-Tanqih al-Mushbi
  role: abridger
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - التنقيح المشبع
  editions:
    - shamela: 709
      editor: ناصر بن سعود بن عبد الله السلامة
      publisher: مكتبة الرشد
      place: الرياض
      year: 1425/2004
  relations:
    abridgement-of:
      - al-insaf-al-mardawi
  sources:
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: kahhala
      at: 7/102
      for:
        - author
  review:
    status: model-labelled

- id: al-husun-al-muadda-al-waqiya
  name:
    ar: الحصون المعدة الواقية من كل شدة
    en: al-Husun al-Mu'adda al-Waqiya min Kull Shidda
    translit: al-Ḥuṣūn al-muʻaddah al-wāqiyah min kull shiddah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: idah
      at: 2/389
      for:
        - name
        - author
    - work: kahhala
      at: 7/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhal-al-adhb-al-ghazir
  name:
    ar: المنهل العذب الغزير في مولد الهادي البشير النذير
    en: al-Manhal al-Adhb al-Ghazir fi Mawlid al-Hadi al-Bashir al-Nadhir
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 7/102
      for:
        - author
    - work: hadiyya
      at: 1/736
      for:
        - author
    - work: idah
      at: 2/594
      for:
        - name
        - author
  review:
    status: model-labelled
