- id: al-hidaya-ila-bulugh-al-nihaya
  name:
    ar: الهداية إلى بلوغ النهاية
    en: al-Hidaya ila Bulugh al-Nihaya
    translit: al-Hidāyah ilá bulūgh al-nihāyah
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير مكي
  editions:
    - shamela: 22593
  ids:
    openiti: 0437MakkiIbnHammushQaysi.Hidaya
  review:
    status: model-labelled

- id: mushkil-irab-al-quran
  name:
    ar: مشكل إعراب القرآن
    en: Mushkil I'rab al-Quran
    translit: Mushkil iʻrāb al-Qurʼān
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  editions:
    - shamela: 5538
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0437MakkiIbnHammushQaysi.MushkilIcrabQuran
  review:
    status: model-labelled

- id: al-kashf-an-wujuh-al-qiraat
  name:
    ar: الكشف عن وجوه القراءات السبع وعللها وحججها
    en: al-Kashf an Wujuh al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - الكشف عن وجوه القراءات
  editions:
    - shamela: 1271
  review:
    status: model-labelled

- id: al-ibana-an-maani-al-qiraat
  name:
    ar: الإبانة عن معاني القراءات
    en: al-Ibana an Ma'ani al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8676
      editor: عبد الفتاح إسماعيل شلبي
      publisher: دار نهضة مصر
  ids:
    openiti: 0437MakkiIbnHammushQaysi.Ibana
  review:
    status: model-labelled

- id: al-riaya-li-tajwid-al-qiraa
  name:
    ar: الرعاية لتجويد القراءة وتحقيق لفظ التلاوة
    en: al-Ri'aya li-Tajwid al-Qira'a
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - الرعاية لتجويد القراءة
  review:
    status: model-labelled
