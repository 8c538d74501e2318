id: elmalili-hamdi-yazir
name:
  ar: محمد حمدي يازر
  en: Elmalılı Hamdi Yazır
  translit: Muḥammad Ḥamdī Yāzir
born: about 1295
died: 1361
prominence: 3
school: hanafi
tradition: sunni
fields:
  - exegete
regions:
  - anatolia
aliases:
  regional:
    - Elmalılı Hamdi Yazır
    - Elmalılı
ids:
  tdv: elmalili-muhammed-hamdi
sources:
  - work: tdv
    at: elmalili-muhammed-hamdi
    for:
      - name
review:
  status: model-labelled
