- id: al-kawthar-al-jari
  name:
    ar: الكوثر الجاري إلى رياض أحاديث البخاري
    en: al-Kawthar al-Jari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - الكوثر الجاري
  editions:
    - shamela: 16584
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0893IbnIsmacilShihabDinKurani.KawtharJari
  review:
    status: model-labelled

- id: al-durar-al-lawami-fi-sharh-jam-al-jawami
  name:
    ar: الدرر اللوامع في شرح جمع الجوامع
    en: al-Durar al-Lawami fi Sharh Jam al-Jawami
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 132415
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  ids:
    openiti: 0893IbnIsmacilShihabDinKurani.DurarLawamic
  review:
    status: model-labelled

- id: ghayat-al-amani-fi-tafsir-al-kalam-al-rabbani
  name:
    ar: غاية الأماني في تفسير الكلام الرباني
    en: Ghayat al-Amani fi Tafsir al-Kalam al-Rabbani
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 95562
      publisher: جامعة صاقريا كلية العلوم الاجتماعية
  ids:
    openiti: 0893IbnIsmacilShihabDinKurani.GhayatAmani
  review:
    status: model-labelled
