- id: taysir-al-bayan-li-ahkam-al-quran
  name:
    ar: تيسير البيان لأحكام القرآن
    en: Taysir al-Bayan li-Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 14827
      editor: عبد المعين الحرش
      publisher: دار النوادر
      year: 1433/2012
      volumes: 4
  ids:
    openiti: 0825IbnNurDin.TaysirBayan
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kahhala
      at: 11/24
      for:
        - name
        - author
  review:
    status: model-labelled
