- id: al-fath-al-rabbani-al-saati
  name:
    ar: الفتح الرباني لترتيب مسند الإمام أحمد بن حنبل الشيباني
    en: al-Fath al-Rabbani li-Tartib Musnad al-Imam Ahmad
    translit: al-Fatḥ al-rabbānī li-tartīb Musnad al-Imām Aḥmad ibn Ḥanbal al-Shaybānī
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - الفتح الرباني
      - الفتح الرباني لترتيب مسند الإمام أحمد
  editions:
    - shamela: 124910
      publisher: دار إحياء التراث العربي
      volumes: 24
  note: The Musnad of Ahmad ibn Hanbal, rearranged by subject.
  review:
    status: model-labelled
