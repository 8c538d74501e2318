- id: al-asila-wa-al-ajwiba-al-fiqhiyya
  name:
    ar: الأسئلة والأجوبة الفقهية
    en: al-As'ila wa-l-Ajwiba al-Fiqhiyya
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 11192
      year: 1412
      volumes: 7
  review:
    status: model-labelled

- id: majmuat-al-qasaid-al-zuhdiyyat
  name:
    ar: مجموعة القصائد الزهديات
    en: Majmu'at al-Qasa'id al-Zuhdiyyat
  genres:
    - piety
    - poetry
  prominence: 1
  editions:
    - shamela: 38155
      publisher: مطابع الخالد للأوفسيت
      place: الرياض
      year: 1409
      volumes: 2
  ids:
    openiti: 1422CabdCazizSalman.MajmucatQasaid
  review:
    status: model-labelled

- id: mahasin-al-din-al-islami
  name:
    ar: محاسن الدين الإسلامي
    en: Mahasin al-Din al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30002
  review:
    status: model-labelled

- id: mukhtasar-al-asila-wa-al-ajwiba-al-usuliyya
  name:
    ar: مختصر الأسئلة والأجوبة الأصولية على العقيدة الواسطية
    en: Mukhtasar al-As'ila wa-l-Ajwiba al-Usuliyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9827
      year: 1418/1997
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: miftah-al-afkar-li-al-taahhub-li-dar-al-qarar
  name:
    ar: مفتاح الأفكار للتأهب لدار القرار
    en: Miftah al-Afkar li-l-Ta'ahhub li-Dar al-Qarar
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 120
  review:
    status: model-labelled

- id: mawarid-al-zaman-li-durus-al-zaman
  name:
    ar: موارد الظمآن لدروس الزمان
    en: Mawarid al-Zam'an li-Durus al-Zaman
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 7480
      year: 1424
      volumes: 6
  review:
    status: model-labelled

- id: iqaz-uli-al-himam-al-aliya
  name:
    ar: إيقاظ أولي الهمم العالية
    en: Iqaz Uli al-Himam al-Aliya
    translit: Īqāẓ ūlī al-himam al-ʻāliyah
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 1422CabdCazizSalman.IqazUliHimam
  sources:
    - work: openiti
      at: 1422CabdCazizSalman.IqazUliHimam
      for:
        - name
        - author
  review:
    status: model-labelled
