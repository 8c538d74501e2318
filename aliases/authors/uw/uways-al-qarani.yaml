id: uways-al-qarani
name:
  ar: أويس القرني
  en: Uways al-Qarani
  translit: Uways al-Qaranī
died: about 37
prominence: 3
regions:
  - yemen
  - iraq
aliases:
  full:
    - أويس بن عامر
  regional:
    - Veysel Karani
ids:
  tdv: veysel-karani
sources:
  - work: taqrib
    at: "581"
    for:
      - name
  - work: tdv
    at: veysel-karani
    for:
      - name
review:
  status: model-labelled
