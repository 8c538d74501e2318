- id: al-manhaj-al-mufid-fi-ahkam-al-tawkid
  name:
    ar: المنهج المفيد في أحكام التوكيد
    en: al-Manhaj al-Mufid fi Ahkam al-Tawkid
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 6/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/635
      for:
        - author
    - work: kashf
      at: 2/1883
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-tamil-fi-asrar-al-tanzil
  name:
    ar: نهاية التأميل في أسرار التنزيل
    en: Nihayat al-Ta'mil fi Asrar al-Tanzil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 6/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/635
      for:
        - author
    - work: kashf
      at: 2/1987
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibyan-fi-ilm-al-bayan
  name:
    ar: التبيان في علم البيان
    en: al-Tibyan fi Ilm al-Bayan
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kahhala
      at: 6/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/635
      for:
        - name
        - author
    - work: kashf
      at: 1/341
      for:
        - name
        - author
  review:
    status: model-labelled
