- id: idah-al-rumuz-wa-miftah-al-kunuz
  name:
    ar: إيضاح الرموز ومفتاح الكنوز
    en: Idah al-Rumuz wa-Miftah al-Kunuz
    translit: Īḍāḥ al-rumūz wa-miftāḥ al-kunūz
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/209
      for:
        - name
        - author
    - work: hadiyya
      at: 2/196
      for:
        - name
        - author
    - work: kahhala
      at: 9/288
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kabakibi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-muqtafa
  name:
    ar: زبدة المقتفى في تحرير ألفاظ الشفا
    en: Zubdat al-Muqtafa fi Tahrir Alfaz al-Shifa
    translit: Zubdat al-Muqtafá fī taḥrīr alfāẓ al-Shifā
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/196
      for:
        - author
      says:
        name: زبدة المقتفى في تخريج ألفاظ الشفا
    - work: kahhala
      at: 9/288
      for:
        - author
      says:
        name: زبدة المقتفى في تخريج ألفاظ الشفا
    - work: tdv
      at: ibnul-kabakibi
      for:
        - name
        - author
  review:
    status: model-labelled
