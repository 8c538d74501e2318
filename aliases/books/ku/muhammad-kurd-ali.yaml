- id: khitat-al-sham
  name:
    ar: خطط الشام
    en: Khitat al-Sham
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 37063
      publisher: مكتبة النوري
      place: دمشق
      year: 1403/1983
      volumes: 6
  ids:
    openiti: 1372KurdCali.KhitatSham
  sources:
    - work: kahhala
      at: 10/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majallat-al-muqtabas
  name:
    ar: مجلة المقتبس
    en: Majallat al-Muqtabas
  role: editor
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 26523
  ids:
    openiti: 1372KurdCali.MajallatMuqtabas
  review:
    status: model-labelled

- id: al-islam-wa-al-hadara-al-arabiyya
  name:
    ar: الإسلام والحضارة العربية
    en: al-Islam wa-l-Hadara al-Arabiyya
    translit: al-Islām wa-al-ḥaḍārah al-ʻArabīyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1372KurdCali.IslamWaHadaraCarabiyya
  sources:
    - work: kahhala
      at: 10/162
      for:
        - name
        - author
    - work: openiti
      at: 1372KurdCali.IslamWaHadaraCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umara-al-bayan
  name:
    ar: أمراء البيان
    en: Umara al-Bayan
    translit: Umarāʼ al-bayān
  genres:
    - biography
    - literature
  prominence: 1
  ids:
    openiti: 1372KurdCali.UmaraBayan
  sources:
    - work: kahhala
      at: 10/162
      for:
        - name
        - author
    - work: openiti
      at: 1372KurdCali.UmaraBayan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dimashq-madinat-al-sihr-wa-al-shir
  name:
    ar: دمشق مدينة السحر والشعر
    en: Dimashq Madinat al-Sihr wa-l-Shi'r
    translit: Dimashq madīnat al-siḥr wa-al-shiʻr
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1372KurdCali.DimashqMadinatSihrWaShicr
  sources:
    - work: openiti
      at: 1372KurdCali.DimashqMadinatSihrWaShicr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghabir-al-andalus-wa-hadiruha
  name:
    ar: غابر الأندلس وحاضرها
    en: Ghabir al-Andalus wa-Hadiruha
    translit: Ghābir al-Andalus wa-ḥāḍiruhā
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1372KurdCali.GhabirAndalusWaHadiruha
  sources:
    - work: openiti
      at: 1372KurdCali.GhabirAndalusWaHadiruha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idara-al-islamiyya
  name:
    ar: الإدارة الإسلامية في عز العرب
    en: al-Idara al-Islamiyya fi Izz al-Arab
    translit: al-Idārah al-Islāmīyah fī ʻizz al-ʻArab
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1372KurdCali.IdaraIslamiyyaFiCizzCarab
  sources:
    - work: openiti
      at: 1372KurdCali.IdaraIslamiyyaFiCizzCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qadim-wa-al-hadith
  name:
    ar: القديم والحديث
    en: al-Qadim wa-l-Hadith
    translit: al-Qadīm wa-al-ḥadīth
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1372KurdCali.QadimWaHadith
  sources:
    - work: openiti
      at: 1372KurdCali.QadimWaHadith
      for:
        - name
        - author
  review:
    status: model-labelled
