- id: al-shuara-al-yahud-al-arab
  name:
    ar: الشعراء اليهود العرب
    en: al-Shu'ara al-Yahud al-Arab
    translit: al-Shuʻarāʼ al-Yahūd al-ʻArab
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1375MuradFaraj.ShucaraYahudCarab
  sources:
    - work: openiti
      at: 1375MuradFaraj.ShucaraYahudCarab
      for:
        - name
        - author
  review:
    status: model-labelled
