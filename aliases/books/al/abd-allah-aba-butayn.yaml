- id: al-intisar-aba-butayn
  name:
    ar: الانتصار لحزب الله الموحدين
    en: al-Intisar li-Hizb Allah al-Muwahhidin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7554
      editor: الوليد بن عبد الرحمن الفريان
      publisher: دار طيبة
      place: الرياض
      year: 1409/1989
  ids:
    openiti: 1282Ababutayn.IntisarLiHizbAllah
  sources:
    - work: openiti
      at: 1282Ababutayn.IntisarLiHizbAllah
      for:
        - author
    - work: shamela
      at: "7554"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-burda
  name:
    ar: الرد على البردة
    en: al-Radd ala al-Burda
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7620
      editor: أبو عبد الأعلى خالد محمد
      publisher: دار الآثار
  relations:
    study-of:
      - qasidat-al-burda
  ids:
    openiti: 1282Ababutayn.RaddCalaBurda
  sources:
    - work: openiti
      at: 1282Ababutayn.RaddCalaBurda
      for:
        - author
    - work: shamela
      at: "7620"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasis-al-taqdis-fi-kashf-talbis-dawud-ibn-jirjis
  name:
    ar: تأسيس التقديس في كشف تلبيس داود بن جرجيس
    en: Ta'sis al-Taqdis fi Kashf Talbis Dawud ibn Jirjis
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11079
      editor: عبد السلام بن برجس العبد الكريم
      publisher: مؤسسة الرسالة
      year: 1422/2001
  ids:
    openiti: 1282Ababutayn.TasisTaqdis
  sources:
    - work: hadiyya
      at: 1/491
      for:
        - author
    - work: kahhala
      at: 6/72
      for:
        - author
  review:
    status: model-labelled

- id: dahd-shubuhat-ala-al-tawhid
  name:
    ar: دحض شبهات على التوحيد من سوء الفهم لثلاثة أحاديث
    en: Dahd Shubuhat ala al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11181
      editor: عبد السلام بن برجس بن ناصر العبد الكريم
      publisher: دار العاصمة
      year: 1407/1986
  ids:
    openiti: 1282Ababutayn.DahdShubuhat
  sources:
    - work: openiti
      at: 1282Ababutayn.DahdShubuhat
      for:
        - author
    - work: shamela
      at: "11181"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-wa-fatawa-aba-butayn
  name:
    ar: رسائل وفتاوى أبا بطين
    en: Rasa'il wa-Fatawa Aba Butayn
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 11212
      publisher: دار العاصمة
      place: الرياض
  ids:
    openiti: 1282Ababutayn.RasailWaFatawa
  sources:
    - work: kahhala
      at: 6/72
      for:
        - author
  review:
    status: model-labelled
