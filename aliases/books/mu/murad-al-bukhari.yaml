- id: jami-mufradat-al-quran
  name:
    ar: جامع مفردات القرآن
    en: Jami Mufradat al-Qur'an
    translit: Jāmiʻ mufradāt al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: idah
      at: 2/530
      for:
        - author
      says:
        name: المفردات القرآنية
    - work: kahhala
      at: 12/214
      for:
        - author
      says:
        name: المفردات القرآنية
    - work: tdv
      at: murad-buhari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silsilat-al-dhahab-li-murad-al-bukhari
  name:
    ar: سلسلة الذهب لمراد البخاري
    en: Silsilat al-Dhahab li-Murad al-Bukhari
    translit: Silsilat al-dhahab li-Murād al-Bukhārī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: murad-buhari
      for:
        - name
        - author
  review:
    status: model-labelled
