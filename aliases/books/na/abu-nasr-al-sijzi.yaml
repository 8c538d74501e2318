- id: risalat-al-sijzi
  name:
    ar: رسالة السجزي إلى أهل زبيد
    en: Risalat al-Sijzi ila Ahl Zabid
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - الرد على من أنكر الحرف والصوت
  editions:
    - shamela: 11213
      editor: محمد با كريم با عبد الله
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
  ids:
    openiti: 0444IbnSacidSijzi.RisalaFiRadd
  sources:
    - work: shamela
      at: "11213"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-al-kubra-fi-masalat-al-quran
  name:
    ar: الإبانة الكبرى في مسألة القرآن
    en: al-Ibana al-Kubra fi Mas'alat al-Qur'an
    translit: al-Ibānah al-kubrá fī masʼalat al-Qurʼān
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/239
      for:
        - name
        - author
  review:
    status: model-labelled
