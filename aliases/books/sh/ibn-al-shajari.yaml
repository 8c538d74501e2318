- id: amali-ibn-al-shajari
  name:
    ar: أمالي ابن الشجري
    en: Amali Ibn al-Shajari
  genres:
    - grammar
    - literature
  prominence: 2
  aliases:
    popular-name:
      - الأمالي الشجرية
  editions:
    - shamela: 120922
      editor: الطناحي
  ids:
    openiti: 0542IbnCaliDiyaDinIbnShajari.Amali
  review:
    status: model-labelled

- id: ma-lam-yunshar-min-al-amali-al-shajariyya
  name:
    ar: ما لم ينشر من الأمالي الشجرية
    en: Ma Lam Yunshar min al-Amali al-Shajariyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5354
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  relations:
    part-of:
      - amali-ibn-al-shajari
  ids:
    openiti: 0542IbnCaliDiyaDinIbnShajari.MaLamYunshar
  review:
    status: model-labelled

- id: mukhtarat-shuara-al-arab
  name:
    ar: مختارات شعراء العرب
    en: Mukhtarat Shu'ara al-Arab
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مختارات ابن الشجري
  editions:
    - shamela: 740
      publisher: مطبعة الاعتماد
  ids:
    openiti: 0542IbnCaliDiyaDinIbnShajari.MukhtaratShucara
  review:
    status: model-labelled
