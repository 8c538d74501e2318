- id: khila-al-anwar-fi-al-salat-ala-al-nabi-al-mukhtar
  name:
    ar: خلع الأنوار في الصلاة على النبي المختار
    en: Khila al-Anwar fi al-Salat ala al-Nabi al-Mukhtar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/198
      for:
        - name
        - author
    - work: hadiyya
      at: 2/416
      for:
        - name
        - author
  review:
    status: model-labelled
