id: mirza-azfari
name:
  ar: ميرزا أظفري
  en: Mirza Azfari
  translit: Mīrzā Aẓfarī
died: 1234
prominence: 1
fields:
  - poet
regions:
  - south-asia
ids:
  tdv: ezferi
sources:
  - work: tdv
    at: ezferi
    for:
      - name
      - died
review:
  status: model-labelled
