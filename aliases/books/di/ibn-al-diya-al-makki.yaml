- id: tarikh-makka-al-musharrafa
  name:
    ar: تاريخ مكة المشرفة والمسجد الحرام والمدينة الشريفة والقبر الشريف
    en: Tarikh Makka al-Musharrafa
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 5539
      editor: علاء إبراهيم وأيمن نصر
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
  ids:
    openiti: 0854IbnDiyaMakki.TarikhMakka
  sources:
    - work: openiti
      at: 0854IbnDiyaMakki.TarikhMakka
      for:
        - author
    - work: shamela
      at: "5539"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-ahadith-awal-wa-hikayat-wa-ashar
  name:
    ar: جزء فيه أحاديث عوال وحكايات وأشعار
    en: Juz fihi Ahadith Awal wa-Hikayat wa-Ash'ar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30306
  ids:
    openiti: 0854IbnDiyaMakki.Juz
  sources:
    - work: shamela
      at: "30306"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-tanzih-al-masjid-al-haram
  name:
    ar: مختصر تنزيه المسجد الحرام عن بدع الجهلة العوام
    en: Mukhtasar Tanzih al-Masjid al-Haram
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17740
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0854IbnDiyaMakki.MukhtasarTanzihMasjid
  sources:
    - work: kahhala
      at: 3/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-amiq
  name:
    ar: البحر العميق في مناسك المعتمر والحاج إلى البيت العتيق
    en: al-Bahr al-Amiq fi Manasik al-Mu'tamir wa-l-Hajj ila al-Bayt al-Atiq
    translit: al-Baḥr al-ʻamīq fī manāsik al-muʻtamir wa-al-ḥājj ilá al-Bayt al-ʻAtīq
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/225
      for:
        - name
        - author
    - work: hadiyya
      at: 2/197
      for:
        - name
        - author
    - work: kahhala
      at: 9/15
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-ziya-el-mekki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diya-al-manawi-ala-muqaddimat-al-ghaznawi
  name:
    ar: الضياء المعنوي على مقدمة الغزنوي
    en: al-Diya al-Ma'nawi ala Muqaddimat al-Ghaznawi
    translit: al-Ḍiyāʼ al-maʻnawī ʻalá Muqaddimat al-Ghaznawī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/197
      for:
        - author
    - work: tdv
      at: ibnuz-ziya-el-mekki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mashra-fi-sharh-al-majma
  name:
    ar: المشرع في شرح المجمع
    en: al-Mashra fi Sharh al-Majma
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - majma-al-bahrayn-wa-multaqa-al-nayyirayn
  sources:
    - work: kahhala
      at: 9/15
      for:
        - name
        - author
    - work: idah
      at: 2/487
      for:
        - name
        - author
  review:
    status: model-labelled
