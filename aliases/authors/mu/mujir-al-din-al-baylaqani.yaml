id: mujir-al-din-al-baylaqani
name:
  ar: مجير الدين البيلقاني
  en: Mujir al-Din al-Baylaqani
died: about 586
prominence: 1
fields:
  - poet
regions:
  - caucasus
  - iran
ids:
  tdv: muciruddin-i-beylekani
sources:
  - work: tdv
    at: muciruddin-i-beylekani
    for:
      - name
review:
  status: model-labelled
