- id: nihayat-al-bayan
  name:
    ar: نهاية البيان في تفسير القرآن
    en: Nihayat al-Bayan fi Tafsir al-Qur'an
    translit: Nihāyat al-bayān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1987
      for:
        - name
        - author
    - work: hadiyya
      at: 2/465
      for:
        - name
        - author
    - work: kahhala
      at: 12/301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uns-al-munqatiin
  name:
    ar: أنس المنقطعين
    en: Uns al-Munqati'in
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 12/301
      for:
        - name
        - author
    - work: hadiyya
      at: 2/465
      for:
        - name
        - author
    - work: fihrist
      at: work_11192
      for:
        - name
        - author
    - work: kashf
      at: 1/178
      for:
        - name
        - author
  review:
    status: model-labelled
